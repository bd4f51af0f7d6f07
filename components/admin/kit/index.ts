import './copy.ts';

export { AdminApi, saveFile, withQuery } from './api.ts';
export { badge, facts, field, formValues, options, tabs, toggle, valueOf } from './fields.ts';
export type { FormValues, Tone } from './fields.ts';
export { Format, reais } from './format.ts';
export { icon } from './icons.ts';
export { AdminPage } from './page.ts';
export { PagedList, type Rows } from './paged-list.ts';
export { Resource } from './resource.ts';
export { hashOf } from './route.ts';
export { emptyState } from './states.ts';
export { kitStyles } from './styles.ts';
export { table, type Column } from './table.ts';
