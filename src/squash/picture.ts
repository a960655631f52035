export interface PictureCredit {
  author: string;
  licence: string | null;
  licenceUrl: string | null;
  sourceUrl: string | null;
  /** The owner holds the rights to it. */
  isOwn: boolean;
}

/** In per cent from the left and from the top. */
export interface Focus {
  x: number;
  y: number;
}

export interface Picture {
  /** Of its content, and the start of its files' names. */
  hash: string;
  caption: string | null;
  /** To be shown wherever the picture is. */
  credit: PictureCredit | null;
  /** Null until the owner sets one. */
  focus: Focus | null;
}
