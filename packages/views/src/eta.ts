import { relative, resolve } from 'node:path';
import { badOption, withMethods } from '@dogear/core';

/** The part of an Eta instance that is used. */
export interface EtaLike {
  config: { views?: string; cache: boolean; defaultExtension?: string };
  configure(config: { views: string; cache: boolean }): void;
  render(template: string, data: object): string;
}

/** The part of an Express app that is used. */
export interface ExpressLike {
  get(setting: string): unknown;
  set(setting: string, value: unknown): unknown;
  engine(
    extension: string,
    render: (file: string, data: object, done: (error: unknown, html?: string) => void) => void,
  ): unknown;
}

const anEta = withMethods('an Eta instance, such as new Eta()', 'render', 'configure');
const anApp = withMethods('an Express app', 'get', 'set', 'engine');

/**
 * Makes Eta an Express app's view engine. Templates are read from Eta's `views` folder, by default
 * the app's, and are cached if Eta's `cache` or the app's `view cache` is on.
 *
 * @example
 * useEta(app, new Eta({ views: 'views' }));
 */
export function useEta(app: ExpressLike, eta: EtaLike): void {
  if (!anApp.accepts(app)) throw badOption('app', anApp.expected, app);
  if (!anEta.accepts(eta)) throw badOption('eta', anEta.expected, eta);
  const folder = eta.config.views ?? app.get('views');
  if (typeof folder !== 'string') throw badOption('views', 'the path of one folder', folder);
  const views = resolve(folder);
  const extension = eta.config.defaultExtension || '.eta';

  eta.configure({ views, cache: eta.config.cache || Boolean(app.get('view cache')) });
  app.set('views', views);
  app.set('view engine', extension);
  app.engine(extension, (file, data, done) => {
    let page: string;
    try {
      // Express gives an absolute path, which Eta would look for under its folder.
      page = eta.render(relative(views, file), data);
    } catch (error) {
      return done(error);
    }
    done(null, page);
  });
}
