// The marks that generators leave on what they write.

export const GENERATED_HEADER =
  /@generated\b|\b(?:code|file (?:is|was)|auto-?|automatically) ?generated\b|\bgenerated (?:by|file)\b/i;
export const GENERATED_PATHS = [
  /[._-](?:pb|pb2|pb2_grpc|gen|generated|g|freezed)\.\w{1,5}$/,
  /(?:^|\/)(?:zz_generated|generated\.|mock_|wire_gen)[^/]{0,80}$|_(?:string|mock|templ)\.go$/,
  /(?:^|\/)(?:generated|__generated__|gen)\//,
];
