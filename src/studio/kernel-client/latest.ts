export type Answer<T> = { readonly value: T } | { readonly error: unknown };

interface Question<T> {
  readonly ask: () => Promise<T>;
  readonly onAnswer: (answer: Answer<T>) => void;
}

/** Keeps one question in flight. Only the latest is answered, and those overtaken while waiting are never asked. */
export class LatestOnly<T> {
  private latest: Question<T> | null = null;
  private asking = false;

  /** Returns a function that withdraws the question. */
  submit(question: Question<T>): () => void {
    this.latest = question;
    if (!this.asking) void this.drain();
    return () => {
      if (this.latest === question) this.latest = null;
    };
  }

  private async drain(): Promise<void> {
    this.asking = true;
    while (this.latest) {
      const question: Question<T> = this.latest;
      let answer: Answer<T>;
      try {
        answer = { value: await question.ask() };
      } catch (error) {
        answer = { error };
      }
      if (this.latest !== question) continue;
      this.latest = null;
      question.onAnswer(answer);
    }
    this.asking = false;
  }
}
