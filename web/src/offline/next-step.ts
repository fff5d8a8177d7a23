import { profiles } from '$shared/profiles';
import { go } from '$shared/route.svelte';
import { t } from '$shared/text';
import { notify } from '$shared/ui';
import { installation } from './installation.svelte';
import { isSafariApp, isSafariTab } from './safari';

interface Step {
  icon: string;
  label: string;
  onclick: () => unknown;
}

/** There is something to lose, and Safari will clear it. Reactive. */
export const isAtRisk = (): boolean => isSafariTab() && profiles().length > 0;

async function update(): Promise<void> {
  if (!(await installation.startUpdate())) notify(t('road-update-blocked'));
}

/** The one thing, if any, that the offline app asks of a grown-up. Reactive. */
export function nextStep(): Step | undefined {
  const { stage, installPrompt } = installation;
  const [again, phone] = ['common/icon-again', 'common/icon-phone'];
  if (stage === 'checking' || stage === 'unsaved') return undefined;
  if (installation.update) return { icon: again, label: t('road-update-now'), onclick: update };
  if (stage === 'failed')
    return { icon: again, label: t('common-try-again'), onclick: () => location.reload() };
  if (isAtRisk())
    return { icon: phone, label: t('road-install'), onclick: () => go('family', 'home-screen') };
  if (isSafariApp() && profiles().length === 0)
    return { icon: 'common/icon-open', label: t('road-bring'), onclick: () => go('open') };
  if (stage === 'ready' && installPrompt)
    return { icon: phone, label: t('road-install'), onclick: () => installPrompt.prompt() };
}
