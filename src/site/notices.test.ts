import { afterEach, expect, test, vi } from 'vitest';
import { siteTexts } from '../text/index.js';
import { Notices } from './notices.js';

afterEach(() => vi.useRealTimers());

test('news counts as told once it has been on the screen for eight seconds in one go', () => {
  vi.useFakeTimers();
  const notices = new Notices(() => {});
  const news = { message: () => 'A snack', dismiss: vi.fn() };
  const showFor = (ms) => {
    notices.render(siteTexts.en, true, news);
    vi.advanceTimersByTime(ms);
  };
  showFor(7000);
  notices.hide();
  showFor(7000);
  notices.show(() => 'An error');
  showFor(60_000);
  notices.show(undefined);
  showFor(7000);
  expect(news.dismiss).not.toHaveBeenCalled();
  showFor(1000);
  expect(news.dismiss).toHaveBeenCalledOnce();
});
