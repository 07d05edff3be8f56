// "Conversions" in docs/spec.md.
import { bytes, double, int, raw } from '../../harness/tokens.js';
import * as fix from '../arithmetic/model.js';

export const operations = {
  from_int: (take) => raw(fix.fromInt(take.i64())),
  to_int: (take) => int(fix.toInt(take.raw())),
  from_ratio: (take) => raw(fix.div(fix.fromInt(take.i64()), fix.fromInt(take.i64()))),
  from_double: (take) => raw(fix.fromDouble(take.double())),
  to_double: (take) => double(fix.toDouble(take.raw())),
  parse: (take) => raw(fix.parse(take.token())),
  parse_hex: (take) => raw(fix.parse(take.text())),
  format: (take) => fix.format(take.raw()),
  to_fixed: (take) => fix.toFixed(take.raw(), take.number()),
  to_bytes: (take) => bytes(fix.toBytes(take.raw())),
  from_bytes: (take) => raw(fix.fromBytes(take.bytes())),
};
