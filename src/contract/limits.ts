/** Input past one of these is refused with a message that names it. */
export const LIMITS = {
  /** A world, mechanism, actions, lesson or fork file, and the unpacked content of a link. */
  documentBytes: 16_000_000,
  /** A trajectory, also once unpacked from gzip. */
  trajectoryBytes: 500_000_000,
  /** The lines of a trajectory, blank ones included. */
  trajectoryLines: 2_000_000,
  nesting: 64,
  yamlAliases: 100,
  /** The faults listed for one world. The rest are counted. */
  diagnostics: 1000,
  species: 100,
  reactions: 300,
  bottles: 100,
  vessels: 24,
  lines: 100,
  /** The numbers that a task asks for. */
  asks: 100,
  variations: 100,
  members: 10_000,
  /** A rate formula or a score. Each bracket, power and sign before a value nests one deeper. */
  formulaCharacters: 1000,
  formulaDepth: 32,
  formulaConstants: 50,
  /** One fit: the size of a table, its readings, its experiments, and the laws that are free. */
  tableBytes: 2_000_000,
  tableColumns: 500,
  fitReadings: 50_000,
  fitExperiments: 200,
  fitLaws: 30,
  budget: 1_000_000,
  /** Worlds × agents × seeds. */
  evaluationRuns: 1_000_000,
  /** Those of a folder that the studio opens. */
  studioRuns: 20_000,
  solverSteps: 20_000,
  /** One submitted action, as JSON. */
  actionCharacters: 10_000,
  /** In a sealed run: the rationale of one action, the actions of one recipe, and the submission as JSON. */
  rationaleCharacters: 10_000,
  recipeActions: 1000,
  submissionCharacters: 100_000,
  /** One message to `mcp`. The SDK's own transport takes as much. */
  mcpLineCharacters: 10_485_760,
} as const;
