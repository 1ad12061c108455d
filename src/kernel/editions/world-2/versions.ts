export const WORLD_VERSION = 'chemworld-studio-world-2';
export const TRAJECTORY_VERSION = 'chemworld-studio-trajectory-2';
export const MODEL_VERSION = 2;
