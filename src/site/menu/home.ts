import { html, nothing, type TemplateResult } from 'lit';
import {
  Award,
  Blocks,
  Bot,
  CalendarDays,
  Clapperboard,
  Code,
  Crown,
  Flag,
  Globe,
  type IconNode,
  Palette,
  PencilRuler,
  Settings,
  Swords,
  Trophy,
} from 'lucide';
import type { MenuPage, Online, Site } from '../context.js';
import { icon } from '../controls.js';
import { loadOrNotify } from '../errors.js';
import { games } from '../front-door/games.js';
import { unfinishedButton } from './unfinished.js';

type Menus = typeof import('./menus.js');

/** An icon, and a page of the menu or an address. */
type Destination = { icon: IconNode } & (
  | { page(menus: Menus): MenuPage['render'] }
  | { address: string }
);

/** Everything that the site offers beside free play. The menu and the front door both show these. */
const destinations = {
  arena: { icon: Crown, address: '#arena' },
  levels: { icon: Flag, page: (menus) => menus.levelsMenu },
  daily: { icon: CalendarDays, address: '#daily' },
  versus: { icon: Swords, page: (menus) => menus.versusMenu },
  online: { icon: Globe, page: () => (site) => (site.online as Online).renderMenu() },
  modes: { icon: Blocks, page: (menus) => menus.modesMenu },
  style: { icon: Palette, page: (menus) => menus.styleMenu },
  rewards: { icon: Award, page: (menus) => menus.rewardsMenu },
  scores: { icon: Trophy, page: (menus) => menus.scoresMenu },
  replays: { icon: Clapperboard, page: (menus) => menus.replaysMenu },
  autopilot: { icon: Bot, address: '#autopilot' },
  editor: { icon: PencilRuler, address: '#editor' },
  workshop: { icon: Code, address: '#workshop' },
  settings: { icon: Settings, page: (menus) => menus.settingsMenu },
} satisfies Record<string, Destination>;

export type DestinationName = keyof typeof destinations;

export const destinationNames = (Object.keys(destinations) as DestinationName[]).filter(
  (name) => name !== 'online' || import.meta.env.SERVER_URL,
);

/** A coloured button that leads there. `more` follows its icon and its name. */
export function tile(site: Site, name: DestinationName, more: unknown = nothing): TemplateResult {
  const destination: Destination = destinations[name];
  const face = html`${icon(destination.icon)}<span class="name">${site.text[name]}</span>${more}`;
  if ('address' in destination)
    return html`<a class="button tile" data-name=${name} href=${destination.address}>${face}</a>`;
  const show = async (): Promise<void> => {
    const menus = await loadOrNotify(site, import('./menus.js'));
    if (menus) site.showMenu({ title: name, render: destination.page(menus) });
  };
  return html`<button class="tile" data-name=${name} @click=${show}>${face}</button>`;
}

/** To the present game's part of the guide for learners. */
export function guideLink({ text, language, settings }: Site): TemplateResult {
  const page = language === 'en' ? 'guide.html' : `guide.${language}.html`;
  return html`<a class="guide" href="guide/${page}#${settings.values.preset}">${text.guide}</a>`;
}

export const homeMenu: MenuPage = {
  title: 'menu',
  render: (site) =>
    html`<div class="menu-games" @change=${() => site.go('#')}>${games(site, true)}</div>
      ${unfinishedButton(site)}
      <div class="tiles">${destinationNames.map((name) => tile(site, name))}</div>${guideLink(site)}`,
};
