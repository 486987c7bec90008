import { CursorExpiredError } from '@dogear/core';
import { drawNews, type News, newsId, TOLD_KEY } from '@dogear/views';
import { urlsFor } from './links/urls.ts';
import type { OpenList } from './search/open.ts';

/** The answer to a poll. It is empty while the reader has been told all that there is. */
export async function newsFor<Request>(open: OpenList<Request>): Promise<string> {
  const { asked, search, methods, paging } = open;
  const told = asked.value(TOLD_KEY);
  if (told === 'expired') return '';
  const found = await methods.newRows(paging).catch((error: unknown) => {
    if (!(error instanceof CursorExpiredError)) throw error;
  });
  const count: News['count'] = found?.count ?? 'expired';
  if (String(count) === told) return '';
  const { urls } = urlsFor(asked, search.isStray);
  const { cursorId, page, offset } = asked.paging;
  const news = {
    id: newsId(asked.list.prefix, urls.path, cursorId),
    count,
    refreshUrl: urls.to({ page, offset }),
    newRowsUrl: found?.page ? urls.to({ page: found.page }) : null,
  };
  return drawNews(news, asked.list.options, asked.locale());
}
