import fc from 'fast-check';

/** An arbitrary route in which each option is one of its good values, nonsense, or missing. */
export function routesOf(goodValues) {
  const option = (values) =>
    fc.oneof(
      { weight: 8, arbitrary: fc.constantFrom(...values.map(String)) },
      { weight: 1, arbitrary: fc.string() },
    );
  const options = Object.entries(goodValues).map(([name, values]) => [name, option(values)]);
  return fc.record(Object.fromEntries(options), { requiredKeys: [] });
}
