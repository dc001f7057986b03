/**
 * The same rules, in a media query that always holds and that Dark Reader skips as one for print.
 * It would lighten the probes from which the board takes its colours, and a snake would be lost on its
 * ground. Its own way out is for whole pages only. It still makes the page dark, and the element follows.
 */
export const hiddenFromDarkReader = (css: string): string => `@media print, not print{${css}}`;
