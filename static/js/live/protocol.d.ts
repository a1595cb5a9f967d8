// What goes between a seat and the GM's device. docs/live-play.md says what each field means.

/** A pad adds the die's face, and a box its text. */
export interface Tap {
  control: string;
  face?: number;
  text?: string;
}

/** Each region has its markup, and the name of the visit to the page that it shows. */
export interface Screen {
  rev: number;
  title?: string;
  regions: Record<string, [html: string, visit: string]>;
  say?: string;
  display?: boolean;
  call?: string;
  pictures?: string[];
}

export interface Answer {
  tab: string;
  ping: number;
  ack: number;
  refused: boolean;
  rev: number;
}

/** A screen, an answer, both at once, or a word. With a `base`, the screen has only what changed. */
export type FromTheGM = Partial<
  Screen & Answer & { base: number } & Record<"hail" | "away" | "revoked" | "deleted", true>
>;

/** What the GM's device listens for. */
export interface Line {
  broker: string;
  table: string;
  secrets: string[];
  door: { secret: string; key: string } | null;
}

export interface Listeners {
  heard(secret: string, text: string): void;
  knocked(secret: string, text: string): void;
  connected(isUp: boolean): void;
}

export interface DoorLink {
  address: string;
  table: string;
  code: string;
  publicKey: string;
}

/** The answer to a knock. */
export interface AtTheDoor {
  ping: number;
  challenge: string;
  title: string;
  heroes: { id: number; name: string; taken: boolean }[];
  hero: number | null;
  word: string;
  refused: boolean;
  full: boolean;
}

export type Heading = "own" | "loot" | "names" | "debts";

export interface Note {
  id: string;
  heading: Heading;
  text: string;
  by: string;
}

/** A note, or a `command` for the sheet, that waits on the phone. Once answered it may have a `refusal`. */
export interface Change {
  id: string;
  at: number;
  text: string;
  heading?: Heading;
  replaces?: string;
  command?: object;
  refusal?: string;
}
