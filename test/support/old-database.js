/** Makes a database as a fixture describes it. It runs in a page, so it uses nothing from outside itself. */
export const createDatabase = ({ name = 'fanfare', version, stores }) =>
  new Promise((resolve) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [storeName, { keyPath, autoIncrement, indexes, records }] of Object.entries(
        stores,
      )) {
        const store = request.result.createObjectStore(storeName, { keyPath, autoIncrement });
        for (const index of indexes) store.createIndex(index.name, index.keyPath, index);
        for (const [key, value] of records) store.put(value, keyPath ? undefined : key);
      }
    };
    request.onsuccess = () => resolve(request.result.close());
  });
