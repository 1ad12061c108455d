export const qualify = {};
