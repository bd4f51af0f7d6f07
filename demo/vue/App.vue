<script setup lang="ts">
import 'vira-arcade/fusion-board';
import 'vira-arcade/jogadas-machine';
import type {} from 'vira-arcade/vue';
import { ref } from 'vue';

const host: string = import.meta.env.VITE_VIRA_HOST ?? 'localhost:1999';

const showsFusion = ref(false);
const news = ref('Nothing yet.');
</script>

<template>
  <h1>Vira Arcade in Vue</h1>
  <label><input v-model="showsFusion" type="checkbox" /> Switch to Dragon Fusion</label>
  <p role="status">{{ news }}</p>
  <fusion-board
    v-if="showsFusion"
    :host="host"
    @fusion-move="news = `Score: ${$event.detail.score}`"
    @vira-error="news = $event.detail.message"
  />
  <jogadas-machine
    v-else
    :host="host"
    view="jogadas"
    @jogadas-draw="news = `Drawn: ${$event.detail.value}`"
    @vira-error="news = $event.detail.message"
  />
</template>
