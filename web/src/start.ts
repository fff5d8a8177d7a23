import '$shared/tokens.css';
import '$shared/base.css';
import '$shared/motion.css';
import { mount } from 'svelte';
import LiveRegion from '$shared/announce/LiveRegion.svelte';
import { useTransport, type Transport } from '$shared/api';
import { followUpgrades } from '$shared/api/upgrades';
import { startInput } from '$shared/input';
import { supportOldBrowser } from '$shared/old';
import { startPace } from '$shared/pace';
import { route } from '$shared/route.svelte';
import { startSound } from '$shared/sound';
import { startSpeech } from '$shared/speech';
import { onStorageProblem } from '$shared/storage';
import { startText, t } from '$shared/text';
import { followTranslation } from '$shared/text/translated';
import { Notice, notify } from '$shared/ui';
import App from './App.svelte';
import ShutOut from './computer/ShutOut.svelte';
import { openOldSaves, startUpkeep } from './family/upkeep';
import { screenAt } from './routes';

/** Starts the page. Entry pages differ only in their way to the rules. */
export async function start(transport: Transport): Promise<void> {
  useTransport(transport);
  const apology = document.getElementById('too-old');
  if (apology && !apology.hidden) return;
  followUpgrades();
  await supportOldBrowser();
  startInput();
  followTranslation();
  startPace();
  startSound();
  startSpeech();
  await Promise.all([startText(), openOldSaves()]);
  mount(App, { target: document.body });
  // These stand outside App so that no change of screen can replace them.
  mount(LiveRegion, { target: document.body });
  mount(Notice, { target: document.body });
  mount(ShutOut, { target: document.body });
  startUpkeep();
  onStorageProblem((problem) => {
    // A game by link needs nothing saved.
    if (problem !== 'forbidden' || screenAt(route()) !== 'post') notify(t(`storage-${problem}`));
  });
}
