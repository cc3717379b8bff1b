import { useForm, ValidationError } from '@formspree/react';
import { createElement as h } from 'react';
import { createRoot } from 'react-dom/client';

function Form() {
  const [{ errors, submitting }, onSubmit] = useForm('benchmark');
  const field = (name) =>
    h(
      'label',
      { key: name },
      name,
      h(name === 'message' ? 'textarea' : 'input', { name }),
      h(ValidationError, { field: name, errors }),
    );
  return h(
    'form',
    { onSubmit },
    ['firstName', 'lastName', 'email', 'company', 'message'].map(field),
    h('button', { disabled: submitting }, 'Submit'),
  );
}

createRoot(document.getElementById('form')).render(h(Form));
