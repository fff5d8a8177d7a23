import type { Schema } from '$shared/api';
import type { Sitting } from '$shared/table';

export type View = Schema['IceFacts'];
export type Face = Schema['Face'];
export type Aids = Schema['Aids'];
export type IceSitting = Sitting<View>;

export type IceHappening = Schema[
  | 'HoleChanged'
  | 'FloeChanged'
  | 'Rolled'
  | 'GotDots'
  | 'Stepped'
  | 'Fished'
  | 'GaveUpDots'
  | 'LeftWeather'
  | 'Undone'];
