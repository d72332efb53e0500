// What games/courses.ts holds, with each game's rules, for plain Node, which has no `import.meta.glob`.
const IDS = ['pitch-pairs', 'up-or-down', 'copycat', 'sing-along', 'odd-note', 'xylophone'];

const load = async (name) =>
  new Map(
    await Promise.all(
      IDS.map(async (id) => {
        const file = new URL(`../../src/games/${id}/rules/${name}.ts`, import.meta.url);
        return [id, (await import(file.href))[name]];
      }),
    ),
  );

export const COURSES = await load('course');
export const RULES = await load('rules');
