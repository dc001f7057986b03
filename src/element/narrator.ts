/** Reads announcements aloud, for a player who has no screen reader. */
export class Narrator {
  #spoken: Element | undefined;

  /** Each announcement has a node of its own. A new one cuts off the last, which is out of date. */
  speak(announcement: Element, lang: string): void {
    if (announcement === this.#spoken) return;
    this.#spoken = announcement;
    // Some in-app browsers have no voice.
    window.speechSynthesis?.cancel();
    const words = announcement.textContent;
    if (words)
      window.speechSynthesis?.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang }));
  }

  stop(): void {
    if (this.#spoken) window.speechSynthesis?.cancel();
    this.#spoken = undefined;
  }
}
