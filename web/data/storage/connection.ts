import { type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";
import { newId } from "../ids";
import { scoped } from "./names";

const DATABASE_VERSION = 2;
export const DERIVED_STORES = [
  "unsummarised",
  "ungraded",
  "rows",
  "blocks",
  "seats",
  "ledger",
  "solved",
];
/** The key in `owners` of an id that the database gets as it is made. No table's id is a number. */
const DATABASE_ID = 0;
/** How long a request may go unanswered before its connection is suspected. */
const STALL_MS = 2500;
/** What a connection fails with once the browser has closed it, or has lost its storage process. */
const DEATHS = ["InvalidStateError", "UnknownError", "AbortError"];

type KeyQuery = IDBValidKey | IDBKeyRange;

type ReadableStore = IDBPObjectStore<unknown, [string], string>;

export interface ConnectionEvents {
  /** There was no database, so this is a first visit. */
  onCreated: () => void;
  /** The database is another than the one that this page had open. */
  onErased: () => void;
  /** The browser, or another page, has closed the connection. */
  onClosed: () => void;
}

/** idb's own shortcuts leave a rejection unhandled when a read is aborted. */
export async function readFrom<T>(
  database: IDBPDatabase,
  name: string,
  read: (store: ReadableStore) => Promise<T>,
): Promise<T> {
  const { store, done } = database.transaction(name);
  const [found] = await Promise.all([read(store), done]);
  return found;
}

/** Opens whatever version is there, and changes nothing. */
export function openAsFound(): Promise<IDBPDatabase> {
  return openDB(scoped("games"));
}

/**
 * The database, over a connection that is opened again whenever it dies. iOS kills connections in
 * the background, often without a `close` event, so only using one shows that it is dead.
 */
export class Connection {
  private opening: Promise<IDBPDatabase> | null = null;
  private databaseId: string | undefined;

  constructor(private readonly events: ConnectionEvents) {}

  /** `work` is one transaction. If the connection dies under it, it runs a second time. */
  async use<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    const opening = this.open();
    const over = async (opened: Promise<IDBPDatabase>) =>
      this.unlessStalled(work(await this.unlessStalled(opened)));
    try {
      return await over(opening);
    } catch (error) {
      if (!(error instanceof DOMException && DEATHS.includes(error.name))) throw error;
      this.close(opening);
      return over(this.open());
    }
  }

  read<T>(name: string, read: (store: ReadableStore) => Promise<T>): Promise<T> {
    return this.use((database) => readFrom(database, name, read));
  }

  get(name: string, key: KeyQuery) {
    return this.read(name, (store) => store.get(key));
  }

  getAll(name: string, keys?: KeyQuery | null, most?: number) {
    return this.read(name, (store) => store.getAll(keys, most));
  }

  getAllKeys(name: string, keys?: KeyQuery | null, most?: number) {
    return this.read(name, (store) => store.getAllKeys(keys, most));
  }

  count(name: string, keys?: KeyQuery) {
    return this.read(name, (store) => store.count(keys));
  }

  put(name: string, value: unknown, key?: IDBValidKey) {
    return this.use((database) => database.put(name, value, key));
  }

  delete(name: string, key: KeyQuery) {
    return this.use((database) => database.delete(name, key));
  }

  /**
   * Transactions that share a store run in order. So if a later one over every store is answered
   * on a new connection, `working` was not waiting its turn: it will never be answered.
   */
  private unlessStalled<T>(working: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const overtake = async () => {
        const database = await this.connect(() => database.close());
        const names = [...database.objectStoreNames];
        const transaction = database.transaction(names, "readwrite");
        database.close();
        await Promise.all([transaction.objectStore("owners").count(), transaction.done]);
        reject(new DOMException("Storage did not answer", "UnknownError"));
      };
      const timer = setTimeout(() => overtake().catch(() => {}), STALL_MS);
      working.then(resolve, reject).finally(() => clearTimeout(timer));
    });
  }

  private open(): Promise<IDBPDatabase> {
    if (this.opening) return this.opening;
    const opening: Promise<IDBPDatabase> = this.connect(() => {
      this.close(opening);
      this.events.onClosed();
    }).then(async (database) => {
      const id: string =
        (await readFrom(database, "owners", (store) => store.get(DATABASE_ID))) ?? "";
      const isErased = id !== (this.databaseId ?? id);
      this.databaseId = id;
      if (isErased) this.events.onErased();
      return database;
    });
    opening.catch(() => this.close(opening));
    this.opening = opening;
    return opening;
  }

  private close(opening: Promise<IDBPDatabase>): void {
    if (this.opening === opening) this.opening = null;
    opening.then((database) => database.close()).catch(() => {});
  }

  private async connect(onClosed: () => void): Promise<IDBPDatabase> {
    return openDB(scoped("games"), DATABASE_VERSION, {
      upgrade: (database, oldVersion) => {
        const byId = (name: string) => database.createObjectStore(name, { keyPath: "id" });
        for (const name of ["ranges", "notes", "players"]) byId(name);
        for (const name of ["aside", ...DERIVED_STORES])
          if (!database.objectStoreNames.contains(name)) database.createObjectStore(name);
        if (oldVersion > 0) return;
        byId("tables");
        byId("stars");
        byId("answers").createIndex("exercise", ["exercise", "time"]);
        byId("hands").createIndex("table", ["table.id", "table.number"]);
        const owners = database.createObjectStore("owners");
        // Storage with no room for this will say so at the first save.
        new Promise((resolve) => resolve(owners.put(newId(), DATABASE_ID))).catch(() => {});
        this.events.onCreated();
      },
      blocking: onClosed,
      terminated: onClosed,
    });
  }
}
