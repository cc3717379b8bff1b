import { queryOf, type Design } from '../../web/embed-builder/design';

export const formPath = (id: string) => `#forms/${id}`;

/** The editor for a form that is not stored yet, and starts as this design. The embed builder links here too. */
export const newFormPath = (design: Design = {}) => `#forms/new${queryOf(design).replace(/^./, '?$&')}`;

/** The list, with this form's link on show. */
export const sharePath = (id: string) => `${formPath(id)}/share`;
