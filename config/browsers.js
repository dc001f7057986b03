/** The first version of each browser that the game runs in. */
export const oldestVersions = { chrome: 105, safari: 16.4, firefox: 121 };

export const oldestBrowsers = Object.entries(oldestVersions).map(
  ([name, version]) => name + version,
);
