import type { ConnectExcel, ExcelSignIn } from '../../server/contract';
import { request } from '../api';

/** Leaves for Microsoft's sign-in, which returns to the inbox. */
export async function connectExcel(options: ConnectExcel) {
  location.assign((await request<ExcelSignIn>('POST', '/microsoft/connect', options)).url);
}
