import { readFileSync } from 'node:fs';

/** Linux counts CPU time for programs in hundredths of a second, whatever the kernel's own tick. */
const TICK_MS = 10;

const read = (pid: number, file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8');

function family(pid: number): number[] {
  const children = read(pid, `task/${pid}/children`).match(/\d+/g) ?? [];
  return [pid, ...children.map(Number).flatMap(family)];
}

const total = (pid: number, of: (member: number) => number): number =>
  family(pid).reduce((sum, member) => sum + of(member), 0);

/** User and system time, from a line of `/proc/<pid>/stat`. The name before them may hold spaces. */
export function cpuMsIn(stat: string): number {
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return (Number(fields[11]) + Number(fields[12])) * TICK_MS;
}

/** Each of these covers a process, its threads and its descendants. */
export const cpuMs = (pid: number): number => total(pid, (it) => cpuMsIn(read(it, 'stat')));

export const residentKiB = (pid: number): number =>
  total(pid, (it) => Number(/VmRSS:\s*(\d+)/.exec(read(it, 'status'))?.[1]));
