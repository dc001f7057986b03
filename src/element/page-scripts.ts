/** Whether the page has scripts that are yet to run. `readyState` cannot tell: it moves on before the modules do. */
export function areScriptsPending(): boolean {
  if (typeof document === 'undefined' || document.readyState === 'complete') return false;
  const [timing] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return timing?.domContentLoadedEventStart === 0;
}

/** Calls back, maybe more than once, when they have run. A page that is stopped has no `DOMContentLoaded`. */
export function afterScripts(callback: () => void): void {
  document.addEventListener('DOMContentLoaded', callback, { once: true });
  document.addEventListener('readystatechange', callback, { once: true });
}
