import type { Problem } from '../api';
import { errorText } from '../text';

/** The engine's words start with the file's key. On the page, the field's own name takes its place. */
export function faultText({ code, params }: Problem, label: string): string {
  return errorText({ code, params: { ...params, key: label } });
}
