/** A ref for what replaces a pressed button, so that the keyboard keeps its place. */
export function focusOnArrival(element: HTMLElement | null): void {
  element?.focus();
}
