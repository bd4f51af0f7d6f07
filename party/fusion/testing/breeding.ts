import { CREATURES, creatureOf, previousOf, type Creature } from '../rules/dragon/creatures.ts';
import { obstacleTo, readyRecipes, recipesOf, type Recipe } from '../rules/dragon/evolution.ts';
import type { DragonSummary } from '../rules/dragon/slice.ts';
import { sumOf, type Goods } from '../rules/goods.ts';

/** Evolutions in order, and the materials that they leave. */
interface Plan {
  readonly steps: readonly Recipe[];
  readonly stock: Goods;
}

const goldOf = ({ steps }: Plan): number => sumOf(steps.map(({ fee }) => fee)).gold ?? 0;

const cheapest = (plans: readonly (Plan | undefined)[]): Plan | undefined =>
  plans.flatMap((plan) => plan ?? []).sort((a, b) => goldOf(a) - goldOf(b))[0];

/** Takes materials from the stock or, if they are creatures that it lacks, makes them. */
function gather(
  asset: string,
  amount: number,
  plan: Plan,
  dragon: DragonSummary,
): Plan | undefined {
  const held = plan.stock[asset] ?? 0;
  if (held >= amount) return { ...plan, stock: { ...plan.stock, [asset]: held - amount } };
  const creature = creatureOf(asset);
  const made = creature && make(creature, plan, dragon);
  return made && gather(asset, amount - 1, made, dragon);
}

function make(into: Creature, before: Plan, dragon: DragonSummary): Plan | undefined {
  const plans = recipesOf(into, dragon.terms).map((recipe) => {
    if (obstacleTo(recipe, { ...dragon, held: () => Infinity })) return undefined;
    const plan = Object.entries(recipe.materials).reduce<Plan | undefined>(
      (sofar, [asset, amount]) => sofar && gather(asset, amount, sofar, dragon),
      before,
    );
    return plan && { ...plan, steps: [...plan.steps, recipe] };
  });
  return cheapest(plans);
}

/**
 * The first evolution on the cheapest way to a new creature. If the materials reach none, it is
 * the fusion of any pair in a line that is not complete.
 */
export function nextStep(dragon: DragonSummary, stock: Goods): Recipe | undefined {
  const unknown = CREATURES.filter(({ id }) => !dragon.discovered[id]);
  const within = unknown.filter(
    (it) => dragon.discovered[previousOf(it)?.id ?? ''] ?? it.level === 1,
  );
  const plan = cheapest(within.map((into) => make(into, { steps: [], stock }, dragon)));
  return (
    plan?.steps[0] ??
    readyRecipes({ ...dragon, held: (asset) => stock[asset] ?? 0 }).find(
      ({ into, method }) => method === 'pair' && unknown.some((it) => it.element === into.element),
    )
  );
}
