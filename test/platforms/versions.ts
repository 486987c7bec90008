import { tmpdir } from 'node:os';
import { createProject } from '../package/projects.ts';

export const NODE = { 22: '22.24.0', 24: '24.24.0' };

export const NPM = { 10: '10.9.11', 11: '11.21.3', 12: '12.2.3' };

/** Fetches a program's package from the registry, and gives the folder that has its command. */
export async function binOf(name, version) {
  const { exec } = await createProject(tmpdir());
  const flags = ['--yes', '--prefer-offline', '--package', `${name}@${version}`];
  return (await exec('npx', ...flags, '--call', `dirname "$(command -v ${name})"`)).trim();
}
