const REVOKE_AFTER_MS = 60_000;

export function download(name: string, content: string | Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(typeof content === 'string' ? new Blob([content]) : content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}

/** A title as the stem of a file name, in whatever script it is written. */
export function fileStem(title: string): string {
  return (
    title
      .replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-')
      .slice(0, 80)
      .replace(/^-|-$/g, '')
      .toLowerCase() || 'untitled'
  );
}
