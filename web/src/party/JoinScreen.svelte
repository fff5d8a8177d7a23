<!-- @component `#/join`: finding a room by its short code, to play or to be its big screen. -->
<script lang="ts">
  import { api, ask, inRoom, problemOf, type Problem } from '$shared/api';
  import { readInvitation } from '$shared/invitation';
  import { go } from '$shared/route.svelte';
  import { errorText, t } from '$shared/text';
  import { Bubble, Button, Panel, Screen, TextField } from '$shared/ui';

  let typed = $state('');
  let problem = $state.raw<Problem>();

  async function find(screen: 'room' | 'tv'): Promise<void> {
    const { code, token } = readInvitation(typed);
    if (!code) return void (problem = { code: 'no-such-room', params: {}, reason: null });
    try {
      const room = await ask(api.GET('/api/rooms/{code}', inRoom(code)));
      go(screen, room.code, ...(token && screen === 'room' ? [token] : []));
    } catch (error) {
      problem = problemOf(error);
    }
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void find('room');
  }
</script>

<Screen title={t('join-title')} onback={() => go()} width="28em">
  <Bubble guide="common/turtle" picture="common/icon-qr" id="join-prompt" />
  <Panel>
    <form onsubmit={submit}>
      <TextField
        label={t('join-code')}
        error={problem && errorText(problem)}
        maxlength={2000}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck="false"
        bind:value={typed}
      />
      <Button type="submit" icon="common/icon-play" label={t('join-go')} tone="sun" size="main" wide />
      <Button icon="common/icon-tv" label={t('join-big-screen')} wide onclick={() => find('tv')} />
    </form>
  </Panel>
</Screen>

<style>
  form {
    display: grid;
    gap: var(--gap);
  }
</style>
