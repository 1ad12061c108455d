export const WORLD_VERSION = 'chemworld-studio-world-1';
/** The Python package's compositions are read as world 1. */
export const PEER_WORLD_VERSION = 'chemworld-world-composition-0.1';
export const TRAJECTORY_VERSION = 'chemworld-studio-trajectory-1';
export const MODEL_VERSION = 1;
