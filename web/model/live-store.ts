import { batch, computed, signal } from "@preact/signals";
import type { Store } from "../platform/storage.ts";

const otherTabsWrites = signal(0);

export function noteOtherTabsWrite(): void {
  otherTabsWrites.value++;
}

const storesWithUnsaved = signal<readonly LiveStore[]>([]);

/** Whether any of this tab's stores holds something that exists nowhere else. */
export const hasUnsavedWork = computed(() => storesWithUnsaved.value.length > 0);

/** For when room has been made. */
export function saveUnsavedWork(): void {
  for (const store of storesWithUnsaved.peek()) store.retry();
}

/** A text that the storage would not take, and the stored one that it was to replace. */
interface Refusal {
  text: string;
  over?: string;
}

/**
 * Whatever reads it follows a change, in this tab or another.
 * What the storage will not take is kept for as long as this tab is.
 */
export class LiveStore {
  private readonly refused = signal<Record<string, Refusal>>({});

  constructor(private readonly store: Store) {}

  /** What follows the prefix, in each key that has it. */
  names(prefix: string): string[] {
    void otherTabsWrites.value;
    return [...new Set([...this.store.keys(), ...Object.keys(this.refused.value)])]
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
  }

  get(key: string): string | undefined {
    void otherTabsWrites.value;
    return this.refused.value[key]?.text ?? this.store.get(key);
  }

  /** With no text, the key is removed. */
  set(key: string, text?: string): void {
    const { [key]: _, ...others } = this.refused.peek();
    if (text === undefined) this.store.remove(key);
    else this.store.persist?.();
    if (text === undefined || this.store.set(key, text)) this.retry(others);
    else this.hold({ ...others, [key]: { text, over: this.store.get(key) } });
  }

  /** Never over what another tab has written since. */
  retry(refused = this.refused.peek()): void {
    const left = Object.entries(refused).filter(
      ([key, { text, over }]) => this.store.get(key) !== over || !this.store.set(key, text),
    );
    this.hold(Object.fromEntries(left));
  }

  /** The keys whose text exists only in this tab. */
  unsaved(): string[] {
    return Object.keys(this.refused.value);
  }

  private hold(refused: Record<string, Refusal>): void {
    const others = storesWithUnsaved.peek().filter((store) => store !== this);
    batch(() => {
      this.refused.value = refused;
      storesWithUnsaved.value = Object.keys(refused).length > 0 ? [...others, this] : others;
    });
  }
}
