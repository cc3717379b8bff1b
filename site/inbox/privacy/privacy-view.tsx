import { useSession } from '../session';
import { OnePerson } from './one-person';
import { RetentionPeriod } from './retention-period';

export function PrivacyView() {
  const isOperator = useSession().role === 'operator';
  return (
    <>
      <div>
        <h1>Privacy</h1>
        <p className="lede">Answer someone who asks what you hold about them, or asks you to erase it.</p>
      </div>
      <OnePerson />
      {isOperator && <RetentionPeriod />}
    </>
  );
}
