export const forks = {};
