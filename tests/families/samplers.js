export const operations = () => ({});

export function* workload() {}
