import 'core-js/stable/array/at';
import 'core-js/stable/array/find-last';
import 'core-js/stable/array/find-last-index';
import 'core-js/stable/array/to-sorted';
import 'core-js/stable/array/with';
import 'core-js/stable/object/has-own';
import './stand-ins.css';
import { measureBoxes } from './boxes';
import { guardFocus, supplyDialog } from './dialog';

export function install(): void {
  if (!CSS.supports('container-type', 'size')) measureBoxes();
  const hasDialog = 'showModal' in document.createElement('dialog');
  if (!hasDialog) supplyDialog();
  guardFocus(hasDialog);
}
