import { MarkStore } from "../model/mark-store.ts";
import { guardedStore } from "../platform/storage.ts";

/** The tables of marks. They are here, below marking, since backups hold them too. */
export const gradebooks = new MarkStore(guardedStore("localStorage"));
