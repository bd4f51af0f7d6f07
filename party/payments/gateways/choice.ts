import type { Runtime } from '../../platform/runtime.ts';
import type { Batch } from '../../platform/storage/batch.ts';
import type { Gateway } from './gateway.ts';
import { MercadoPago } from './mercado-pago.ts';
import { Sandbox } from './sandbox.ts';

export function mercadoPagoOf(runtime: Runtime): MercadoPago | undefined {
  const token = runtime.variable('MERCADO_PAGO_ACCESS_TOKEN');
  const baseUrl = runtime.variable('MERCADO_PAGO_BASE_URL') ?? 'https://api.mercadopago.com';
  return token ? new MercadoPago(baseUrl.replace(/\/$/, ''), token, runtime.clock) : undefined;
}

/** The gateway that the environment asks for. Production never falls back on free coins. */
export function chooseGateway(runtime: Runtime, storage: Batch): Gateway | undefined {
  const isProduction = runtime.variable('VIRA_MODE') === 'production';
  return mercadoPagoOf(runtime) ?? (isProduction ? undefined : new Sandbox(storage));
}
