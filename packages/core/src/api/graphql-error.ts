import { isForVisitor } from '../errors.ts';

/**
 * GraphQL Yoga hides every error from its client but a `GraphQLError`. An app that has no `graphql`
 * package gets the error as it is, and so does any error that is the app's own fault.
 */
export async function asGraphqlError(error: unknown): Promise<unknown> {
  if (!isForVisitor(error)) return error;
  const { message, extensions, code, status, statusCode } = error;
  const fields = { code, status, statusCode, cause: error };
  // Turbopack and Vite allow a missing package only inside `try`, and Vite may put a stub in its place.
  try {
    const graphql = await import('graphql');
    return Object.assign(new graphql.GraphQLError(message, { extensions }), fields);
  } catch {
    return error;
  }
}
