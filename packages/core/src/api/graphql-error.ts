import { isForVisitor } from '../errors.ts';

/**
 * GraphQL Yoga hides every error from its client but a `GraphQLError`. An app that has no `graphql`
 * package gets the error as it is, and so does any error that is the app's own fault.
 */
export async function asGraphqlError(error: unknown): Promise<unknown> {
  if (!isForVisitor(error)) return error;
  const graphql = await import('graphql').catch(() => undefined);
  if (!graphql) return error;
  const { message, extensions, code, status, statusCode } = error;
  const fields = { code, status, statusCode, cause: error };
  return Object.assign(new graphql.GraphQLError(message, { extensions }), fields);
}
