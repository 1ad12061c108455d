/** The one kind that has an editor of its own, and the laws that this editor takes over from the generated form. */
export const MECHANISM_KIND = 'reaction';
export const MECHANISM_TABLES = ['species', 'reactions'] as const;
export const MECHANISM_PATH = ['laws', MECHANISM_KIND] as const;
