/** Raise this whenever a change moves any number of any run. The golden trajectories fail until it is raised. */
export const MODEL_VERSION = 1;
