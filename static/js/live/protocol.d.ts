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
}

export interface Answer {
  tab: string;
  ping: number;
  ack: number;
  refused: boolean;
  rev: number;
}

/** A screen, an answer, both at once, or a goodbye. With a `base`, the screen has only what changed. */
export type FromTheGM = Partial<Screen & Answer & { base: number; away: true; revoked: true; deleted: true }>;
