<!-- @component `#/join`: finding a room or a class by its short code, to play or to be its big screen.
The offline app has no rooms to join, so there a code alone leads nowhere. -->
<script lang="ts">
  import { api, ask, inRoom, isServed, problemOf, type Problem } from '$shared/api';
  import { envelopeIn } from '$shared/envelope';
  import { inTime } from '$shared/in-time';
  import { readInvitation } from '$shared/invitation';
  import { currentProfile } from '$shared/profiles';
  import ProfileButton from '$shared/profiles/ProfileButton.svelte';
  import { go } from '$shared/route.svelte';
  import { errorText, t } from '$shared/text';
  import { Bubble, Button, Panel, Screen, TextField } from '$shared/ui';
  import { learnSite } from './address';
  import { introduction, pageIn } from './visitor';

  let typed = $state('');
  let problem = $state.raw<Problem>();

  async function find(screen: 'room' | 'tv'): Promise<void> {
    const envelope = envelopeIn(typed);
    learnSite(typed);
    if (envelope && !/#\/(room|tv)\//.test(typed)) return go('open', envelope);
    const { code, token } = readInvitation(typed);
    if (!code) return void (problem = { code: 'no-such-room', params: {}, reason: null });
    const page = pageIn(typed);
    try {
      const room = await ask(api.GET('/api/rooms/{code}', { ...inRoom(code), signal: inTime() }));
      go(screen, room.code, ...(token && screen === 'room' ? [token] : []));
    } catch (error) {
      const found = problemOf(error);
      if (page && page !== location.href.split('#')[0]) return goElsewhere(page, screen, code, token);
      if (found.code !== 'no-such-room' || !(await findClass(code, screen))) problem = found;
    }
  }

  const inClass = (code: string, screen: string) => [
    'class',
    code,
    ...(screen === 'tv' ? ['projector'] : []),
  ];

  async function findClass(code: string, screen: string): Promise<boolean> {
    const options = { ...inRoom(code), signal: inTime() };
    const view = isServed() && (await ask(api.GET('/api/classes/{code}/view', options)).catch(() => null));
    if (view) go(...inClass(view.code, screen));
    return !!view;
  }

  /** The party is at another table than this page's. */
  function goElsewhere(page: string, screen: string, code: string, token?: string): void {
    if (typed.includes('#/class/')) return location.assign(`${page}#/${inClass(code, screen).join('/')}`);
    const child = screen === 'room' ? currentProfile() : undefined;
    const seat = token && screen === 'room' ? `/${token}` : '';
    location.assign(`${page}#/${screen}/${code}${seat}${child ? `/${introduction(child)}` : ''}`);
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void find('room');
  }
</script>

<Screen title={t('join-title')} onback={() => go()} width="28em">
  {#snippet actions()}<ProfileButton />{/snippet}
  <Bubble
    guide="common/turtle"
    picture="common/icon-{isServed() ? 'qr' : 'link'}"
    id={isServed() ? 'join-prompt' : 'join-prompt-link'}
  />
  <Panel>
    <form class="stack" onsubmit={submit}>
      <TextField
        label={isServed() ? t('join-code') : t('join-link')}
        error={problem && (isServed() ? errorText(problem) : t('join-needs-link'))}
        maxlength={10_000}
        autocapitalize="characters"
        bind:value={typed}
      />
      <Button type="submit" icon="common/icon-play" label={t('join-go')} tone="sun" size="main" wide />
      <Button icon="common/icon-tv" label={t('join-big-screen')} wide onclick={() => find('tv')} />
    </form>
  </Panel>
</Screen>
