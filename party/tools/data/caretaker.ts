import type { ChildProcess } from 'node:child_process';
import { sweepRunning } from './janitor.ts';
import { offerPauses } from './pause-socket.ts';
import { CAN_PAUSE, Pauser } from './pause.ts';

export { sweepAtStart } from './janitor.ts';

const SWEEP_EVERY_MS = 60 * 60_000;

export interface Caretaker {
  /** Removes the files of empty rooms now, and gives how many. */
  sweep: () => Promise<number>;
  close(): Promise<void>;
}

/** Looks after the data folder while workerd runs: it pauses for backups, and sweeps every hour. */
export async function startCaretaker(
  data: string,
  workerd: ChildProcess,
  report: (error: unknown) => void,
): Promise<Caretaker> {
  if (!CAN_PAUSE) {
    return { sweep: () => Promise.resolve(0), close: () => Promise.resolve() };
  }
  const pauser = new Pauser(workerd);
  const withdraw = await offerPauses(data, pauser);
  const sweep = (): Promise<number> => sweepRunning(data, Number(workerd.pid), pauser);
  const timer = setInterval(() => void sweep().catch(report), SWEEP_EVERY_MS).unref();
  return {
    sweep,
    close() {
      clearInterval(timer);
      return withdraw();
    },
  };
}
