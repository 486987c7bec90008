import { DogearError, fromArray, memoryStore } from 'dogear';

// As in an app that is partly CommonJS.
const { dogear } = require('dogear/fetch');

const paginate = dogear({ store: memoryStore(), owner: () => 'public' });
const list = paginate(() => fromArray([{ id: 1 }]), { name: 'orders' });

// A connection's error is what looks for graphql.
list
  .connection(new Request('http://localhost/graphql'), { first: -1 })
  .catch((error) => console.log(JSON.stringify([error.name, error instanceof DogearError])));
