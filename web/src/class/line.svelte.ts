import type { Schema } from '$shared/api';
import { ServerLine } from '$shared/api/server';
import { Follower } from '$shared/live/follower.svelte';

export type StrangerView = Schema['StrangerView'];
export type PupilView = Schema['PupilView'];
export type TeacherView = Schema['TeacherView'];
export type BoardView = Schema['ProjectorView'] | TeacherView;
export type View = StrangerView | PupilView | BoardView;

type Message = View | Schema['SocketProblem'] | Schema['Pong'];

/** This device's line to a class, for as long as the component that makes it is shown. */
export class ClassLine extends Follower<Message> {
  view = $state.raw<View>();

  /** A pupil who is not attending only listens, and counts as away. */
  constructor(code: string, token: string | null, isAttending = true) {
    super();
    $effect(() => {
      this.listen(
        (listener) => new ServerLine('classes', code, { token, also: [], extras: isAttending }, listener),
      );
      return () => this.close();
    });
  }

  /** An answer may have been overtaken by the line. */
  take(view: View): void {
    if (view.rev >= (this.view?.rev ?? 0)) this.view = view;
  }

  protected hear(message: Message): void {
    if (message.type === 'problem') {
      const isPassing = message.code.startsWith('too-many-') && message.code !== 'too-many-guesses';
      if (!isPassing) this.fail(message);
    } else if (message.type !== 'pong') {
      // After a break the line is believed, even if the class has gone back.
      if (this.wasDown) this.view = message;
      else this.take(message);
      this.wasDown = false;
    }
  }
}
