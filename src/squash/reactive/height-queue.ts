/** A set that gives up its lowest members first. Take one out before its height changes. */
export class HeightQueue<Member extends { height: number }> {
  readonly #levels: Set<Member>[] = [];
  #lowest = Infinity;

  /** The height of the lowest member, or Infinity if there is none. */
  get lowest(): number {
    return this.#lowest;
  }

  first(): Member | undefined {
    return this.#levels[this.#lowest]?.values().next().value;
  }

  add(member: Member): void {
    (this.#levels[member.height] ??= new Set()).add(member);
    this.#lowest = Math.min(this.#lowest, member.height);
  }

  delete(member: Member): boolean {
    if (!this.#levels[member.height]?.delete(member)) return false;
    const lowest = this.#levels.findIndex((level) => level && level.size > 0);
    this.#lowest = lowest < 0 ? Infinity : lowest;
    return true;
  }
}
