import { html } from 'hono/html';
import { notice, sample } from './notice.ts';

export const terms = notice(
  '/termos/',
  'Termos de uso',
  html`${sample('o nome e o contato da empresa')}
    <p>Versão 1.</p>
    <h2>Os jogos</h2>
    <p>
      Vira Arena, Dragon Fusion e Jogadas são entretenimento e podem ser jogados de graça. Não há
      apostas, taxa de entrada nem transferência entre jogadores. O servidor decide cada resultado,
      e os robôs são sempre identificados.
    </p>
    <h2>Sua conta</h2>
    <p>
      Você começa como visitante, com a conta guardada neste navegador. Para não perdê-la, entre
      pelo site ou guarde seu código de recuperação. Quem tiver o código abre a conta: não o
      compartilhe.
    </p>
    <h2>$VIRA</h2>
    <ul>
      <li>
        $VIRA é uma moeda de jogo. Não é dinheiro nem investimento, e não pode ser trocada por
        dinheiro.
      </li>
      <li>
        Você pode comprar $VIRA por Pix. O preço aparece antes do pagamento, e você pode definir um
        limite de gastos por mês.
      </li>
      <li>
        Se um pagamento for estornado, o crédito é retirado. Se faltar saldo, compras e resgates
        param até a diferença ser coberta.
      </li>
      <li>
        Só o saldo marcado na carteira como válido para resgates pode ser usado no catálogo, por
        quem entrou pelo site. Um resgate recusado é reembolsado.
      </li>
      <li>As caixas são prêmios, e mostram suas chances antes de abrir.</li>
    </ul>
    <h2>Jogo limpo</h2>
    <p>
      Não use apelidos ofensivos, programas que joguem por você, nem várias contas para ganhar
      prêmios.
    </p>
    <h2>Mudanças e saída</h2>
    <p>
      Se estes termos mudarem, o jogo pede seu aceite de novo. Em Carteira › Privacidade você retira
      o consentimento ou apaga seus dados. Apagar os dados também encerra o saldo, os itens e o
      progresso. Veja a <a href="/privacidade/">Política de privacidade</a>.
    </p>`,
);
