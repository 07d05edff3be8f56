import { checkString } from '../runtime/check.js';
import { wrongValue } from '../runtime/errors.js';

/** As C numbers them. */
const ORDERS = ['XYZ', 'XZY', 'YXZ', 'YZX', 'ZXY', 'ZYX'] as const;

type CleanOrder = (typeof ORDERS)[number];

/** As in three.js: XYZ turns a body about its own x axis, then its own y, then its own z. */
export type EulerOrder = CleanOrder | Lowercase<CleanOrder>;

/** @internal An order's number, whatever its letter case and the white space around it. */
export function numberOfOrder(call: string, order: EulerOrder): number {
  checkString(call, 'order', order);
  const letters = /^[\t-\r ]*([xyz]{3})[\t-\r ]*$/i.exec(order)?.[1];
  const number = ORDERS.indexOf(letters?.toUpperCase() as CleanOrder);
  if (number < 0) wrongValue(call, 'order', order, `one of ${ORDERS.join(', ')}`);
  return number;
}
